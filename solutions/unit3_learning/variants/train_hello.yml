mistakes:
  counted-from-zero:
    - {"range(1, n_updates + 1)": "range(n_updates)"}
  count-stuck:
    - {"v, t, learning_rate": "v, 1, learning_rate"}
    - {"v, t, learning_rate": "v, n_updates, learning_rate"}
  moments-reset:
    - {"weights, m, v = adam": "weights, _, _ = adam"}
  not-clipped:
    - {"grads = clip_gradients": "clip_gradients"}
  weights-not-passed-on:
    - {"weights, m, v = adam": "new, m, v = adam", "return weights": "return new"}
    - {"    losses = []": "    losses, start = [], weights", "h0, weights)": "h0, start)"}
  loss-after-update:
    - {"append(loss)": "append(bptt(xs, targets, h0, weights)[0])"}
  update-missing:
    - {"n_updates + 1": "n_updates"}
  no-adam:
    - {"weights, m, v = adam_step(weights, grads, m, v, t, learning_rate)": "weights = {k: w - learning_rate * grads[k] for k, w in weights.items()}"}
  ascent:
    - {"t, learning_rate)": "t, -learning_rate)"}
respelled:
  ascent:
    - {"adam_step(weights, grads": "adam_step(weights, {k: -g for k, g in grads.items()}"}
  counted-from-zero:
    - {"v, t, learning_rate": "v, len(losses), learning_rate"}
  moments-reset:
    - {"grads, m, v, t": "grads, *[{k: 0 * g for k, g in grads.items()}] * 2, t"}
  not-clipped:
    - {"        grads = clip_gradients(grads, max_norm)\n": ""}
    - {"clip_gradients(grads, max_norm)": "clip_gradients(grads, 5.0)"}
  changed-arguments:
    - {"weights, m, v = adam_step(weights, grads, m, v, t, learning_rate)": "new, m, v = adam_step(weights, grads, m, v, t, learning_rate)\n        weights.update(new)"}
unlisted:
  - {"t, learning_rate)": "t, 0.01)"}
  - {"np.zeros(len(": "np.ones(len("}
correct:
  - |
    weights = {name: w.astype(np.float32) for name, w in weights.items()}
    m = v = {name: 0 * w for name, w in weights.items()}
    losses = np.empty(n_updates, np.float32)
    for i in range(n_updates):
        losses[i], grads = bptt(xs.astype(np.float32), targets, 0 * weights["b_h"], weights)
        grads = {name: g.astype(np.float32) for name, g in clip_gradients(grads, max_norm).items()}
        weights, m, v = adam_step(weights, grads, m, v, i + 1, learning_rate=learning_rate)
    return weights, losses
  - |
    state, losses = (dict(weights), *({k: np.zeros(w.shape) for k, w in weights.items()} for _ in "mv")), []
    while len(losses) < n_updates:
        loss, grads = bptt(xs, targets, np.zeros(state[0]["w_hh"].shape[0]), state[0])
        losses += [loss]
        print(len(losses), loss)
        state = adam_step(state[0], clip_gradients(grads, max_norm), *state[1:], len(losses), learning_rate)
    return state[0], losses
  - |
    weights, m, v, losses = dict(weights), dict.fromkeys(weights, 0), dict.fromkeys(weights, 0), []
    for t in range(1, n_updates + 1):
        loss, grads = bptt(xs, targets, np.zeros_like(weights["b_h"]), weights)
        losses.append(loss)
        for k, g in clip_gradients(grads, max_norm).items():
            m[k] += 0.1 * (g - m[k])
            v[k] += 0.001 * (g * g - v[k])
            weights[k] = weights[k] - learning_rate * m[k] / (1 - 0.9**t) / (np.sqrt(v[k] / (1 - 0.999**t)) + 1e-8)
    return weights, losses
