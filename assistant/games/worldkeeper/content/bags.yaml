# The text does not say what the bags hold, so these are house rules. Each token is [Wear, Impact].
prepare: [[0, 0], [0, 1], [0, 1], [0, 1], [1, 1], [1, 1]]
advance: [[0, 1], [0, 1], [1, 1], [1, 2], [1, 2], [1, 2]]
breakthrough: [[1, 2], [1, 2], [1, 2], [2, 3], [2, 3], [2, 3]]
