"""Prints seeded inputs with the answers of SciPy and scikit-learn:
python cluster_answers.py > cluster_answers.jsonl"""

import json

import numpy as np
from scipy import stats
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score

rng = np.random.default_rng(1)

for clusters, width, count, link in [(2, 1, 9, 0), (2, 5, 30, 0.1), (3, 2, 24, 0.3), (3, 7, 40, 0), (4, 3, 36, 1), (4, 6, 48, 0.2)]:
    centres = rng.normal(0, 3, (clusters, width))
    points = (centres[np.arange(count) % clusters] + rng.normal(0, 1, (count, width))).round(2)
    ratings = (link * points[:, :1] + rng.normal(0, 1, (count, 1))).round(2)
    apart = pdist(points)

    def mantel(order, apart=apart, ratings=ratings):
        return stats.pearsonr(apart, pdist(ratings[order])).statistic

    order = np.arange(count)
    test = stats.permutation_test((order,), mantel, permutation_type="pairings", alternative="greater", rng=rng)

    affinity = 1 / (1 + (squareform(apart) / np.sort(apart)[len(apart) // 2]) ** 2)
    degree = affinity.sum(axis=1)
    vectors = np.linalg.eigh(affinity / np.sqrt(np.outer(degree, degree))).eigenvectors[:, -clusters:]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    labels = KMeans(clusters, n_init=50, random_state=0).fit_predict(vectors).tolist()
    labels = [list(dict.fromkeys(labels)).index(label) for label in labels]
    together = pdist(np.array(labels)[:, None]) == 0
    partition = [apart[together].mean() / apart.max(), apart[~together].mean() / apart.max(), silhouette_score(points, labels)]
    print(json.dumps([points.tolist(), ratings.tolist(), test.statistic, test.pvalue, labels, partition], separators=(",", ":")))
