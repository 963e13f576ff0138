"""Fits a network of `games.engine.network` to the positions that `tests.bench.train` gives it."""

import numpy as np

from games.engine.network import BIAS, WEIGHT_SCALE

UNITS = 32
BATCH = 512
EPOCHS = 6
LEARNING_RATE = 0.003
WEIGHT_DECAY = 0.1
NEWTON_STEPS = 8


def matrix_of(generations, names):
    index = {name: column for column, name in enumerate(names)}
    matrix = np.zeros((sum(len(each.sizes) for each in generations), len(names)), np.float32)
    matrix[:, index[BIAS]], first = 1, 0
    for each in generations:
        rows = first + np.repeat(np.arange(len(each.sizes)), each.sizes)
        matrix[rows, np.array([index[name] for name in each.names])[each.columns]] = each.amounts
        first += len(each.sizes)
    return matrix


def forward(weights, matrix):
    """The units' values, and the chances."""
    inputs, outputs = weights
    units = matrix @ inputs
    np.maximum(units[:, 1:], 0, out=units[:, 1:])
    return units, (1 + np.tanh(units @ outputs / 2)) / 2


def targets_of(chances, steps_left, wins, td_lambda):
    targets = wins.astype(np.float32)
    for steps in range(1, steps_left.max() + 1):
        rows = np.flatnonzero(steps_left == steps)
        targets[rows] = td_lambda * targets[rows + 1] + (1 - td_lambda) * chances[rows + 1]
    return targets


def gradients(weights, matrix, targets):
    """Of the mean log loss."""
    units, chances = forward(weights, matrix)
    errors = (chances - targets) / len(targets)
    blame = np.outer(errors, weights[1])
    blame[:, 1:] *= units[:, 1:] > 0
    return matrix.T @ blame, units.T @ errors


def rescale(weights, matrix, wins, bias_row):
    """Stretches and shifts the log-odds to fit the results (Platt scaling). Returns the chances."""
    inputs, outputs = weights
    terms = np.stack([forward(weights, matrix)[0] @ outputs, np.ones(len(wins))], axis=1)
    line = np.zeros(2)
    for _ in range(NEWTON_STEPS):
        chances = (1 + np.tanh(terms @ line / 2)) / 2
        curve = terms.T @ (terms * (chances * (1 - chances))[:, None])
        line += np.linalg.solve(curve, terms.T @ (wins - chances))
    outputs *= line[0]
    inputs[bias_row, 0] += line[1] / outputs[0]
    return chances


def fit(weights, matrix, generations, recipe, random, bias_row):
    """Improves the weights in place by AdamW, and returns the log loss on held-out matches."""
    steps_left, wins, is_held_out = (
        np.concatenate([getattr(each, name) for each in generations])
        for name in ("steps_left", "wins", "is_held_out")
    )
    rows = np.flatnonzero(~is_held_out)
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    step, batches = 0, max(1, len(rows) // BATCH)
    for epoch in range(EPOCHS):
        if epoch and recipe.rescales:
            chances = rescale(weights, matrix, wins, bias_row)
        else:
            _, chances = forward(weights, matrix)
        targets = targets_of(chances, steps_left, wins, recipe.td_lambda)
        for batch in np.array_split(random.permutation(rows), batches):
            step += 1
            rate = LEARNING_RATE * (1 - step / (EPOCHS * batches))
            slopes = gradients(weights, matrix[batch], targets[batch])
            for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.002 * (slope**2 - square)
                spread = np.sqrt(square / (1 - 0.998**step)) + 1e-5
                weight -= rate * (mean / spread + WEIGHT_DECAY * weight)
    chances, won = forward(weights, matrix[is_held_out])[1].clip(1e-4, 1 - 1e-4), wins[is_held_out]
    return -np.mean(won * np.log(chances) + (1 - won) * np.log(1 - chances))


def improved(network, generations, recipe):
    """The network, or a new one, fitted to these positions."""
    random = np.random.default_rng(0)
    names = sorted({name for each in generations for name in each.names})
    inputs = random.normal(0, 0.02 if network else 0.1, (len(names), UNITS))
    outputs = [1.0, *random.normal(0, 0.1, UNITS - 1)]
    if network:
        outputs = network["outputs"]
        for row, name in enumerate(names):
            if name in network["inputs"]:
                inputs[row] = np.array(network["inputs"][name]) / WEIGHT_SCALE
    weights = [np.array(each, np.float32) for each in (inputs, outputs)]
    matrix = matrix_of(generations, names)
    loss = fit(weights, matrix, generations, recipe, random, names.index(BIAS))
    print(f"{len(matrix):,} positions, {len(names)} features, log loss {loss:.4f}", flush=True)
    return network_of(weights, names)


def calibrated(network, positions):
    names = sorted({*network["inputs"], *positions.names})
    rows = [network["inputs"].get(name, [0] * UNITS) for name in names]
    weights = [np.array(rows) / WEIGHT_SCALE, np.array(network["outputs"])]
    rescale(weights, matrix_of([positions], names), positions.wins, names.index(BIAS))
    return network_of(weights, names)


def network_of(weights, names):
    rows = np.rint(weights[0] * WEIGHT_SCALE).astype(int).tolist()
    outputs = [round(float(weight), 4) for weight in weights[1]]
    return {"outputs": outputs, "inputs": dict(zip(names, rows, strict=True))}
