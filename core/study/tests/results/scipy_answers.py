"""Prints seeded inputs with SciPy's answers: python scipy_answers.py > scipy_answers.jsonl"""

import json
import math

import numpy as np
from scipy import stats

rng = np.random.default_rng(1)


def case(test, inputs, answers):
    inputs = [np.asarray(values).tolist() for values in inputs]
    answers = [float(answer) for answer in answers]
    print(json.dumps({"test": test, "inputs": inputs, "answers": answers}))


def t_answers(result, estimate, sd):
    interval = result.confidence_interval()
    return [estimate, *interval, result.statistic, result.df, result.pvalue, estimate / sd]


for n, m, shift in [(2, 2, 0), (3, 9, 900), (12, 5, -400), (40, 55, 250), (90, 70, 2500)]:
    a, other = rng.lognormal(7.5, 0.4, (2, n)).round(1)
    b = (rng.lognormal(7.5, 0.6, m) + shift).round(1)
    paired = (0.6 * a + 0.4 * other + shift).round(1)
    sd = math.sqrt((a.var(ddof=1) + b.var(ddof=1)) / 2)
    welch = stats.ttest_ind(a, b, equal_var=False)
    case("welch", [a, b], t_answers(welch, a.mean() - b.mean(), sd))
    gap = a - paired
    case("paired", [a, paired], t_answers(stats.ttest_rel(a, paired), gap.mean(), gap.std(ddof=1)))
    case("one_sample", [b], t_answers(stats.ttest_1samp(b, 0), b.mean(), b.std(ddof=1)))
    case("summary", [b], [b.mean(), stats.tstd(b), stats.sem(b), *np.percentile(b, [25, 50, 75])])
    case("slope", [a, paired], [stats.linregress(a, paired).slope])
    if n > 2:
        case("pearson", [a, other], stats.pearsonr(a, other))
    for x, y in [(a, b), (rng.integers(1, 6, n), rng.integers(2, 6, m))]:
        u, p = stats.mannwhitneyu(x, y, method="asymptotic")
        z = math.copysign(stats.norm.isf(p / 2), u - n * m / 2)
        case("mann_whitney", [x, y], [u, z, p, z / math.sqrt(n + m)])
    ps = (rng.random(m) ** 3).round(3)
    case("benjamini_hochberg", [ps], stats.false_discovery_control(ps))

# Samples too large to store, as size, mean and standard deviation.
for n in [300, 5_000, 100_000, 500_000]:
    t, p = stats.ttest_ind_from_stats(2010, 900, n, 2000, 900, n, equal_var=False)
    interval = stats.t.interval(0.95, 2 * n - 2, 10, 10 / t)
    case("welch_of_summaries", [[n, 2010, 900], [n, 2000, 900]], [*interval, t, p])

for wins, losses in [(1, 0), (0, 7), (5, 5), (4, 5), (13, 7), (2, 18), (530, 470), (9900, 10100)]:
    both = stats.binomtest(wins, wins + losses)
    more = stats.binomtest(wins, wins + losses, alternative="greater")
    case("binomial", [[wins, losses]], [both.pvalue, more.pvalue, *both.proportion_ci()])
