mistakes:
  h0-ignored:
    - {"= h0, []": "= np.zeros_like(h0), []"}
  state-not-carried:
    - {"+ h @": "+ h0 @"}
  w_hh-transposed:
    - {'["w_hh"]': '["w_hh"].T'}
  no-bias:
    - {' + weights["b_h"]': ""}
    - {' + weights["b_y"]': ""}
  time-first:
    - {"collected, axis=1": "collected"}
  last-state-only:
    - {"True), states": "True), h"}
  no-softmax:
    - {"return exps / exps.sum(axis=-1, keepdims=True)": "return logits"}
  wrong-axis:
    - {"axis=-1": "axis=1"}
    - {"sum(axis=-1": "sum(axis=1"}
    - {"axis=-1, keepdims=True": ""}
    - {"sum(axis=-1, keepdims=True)": "sum()"}
    - {"sum(axis=-1, keepdims=True)": "sum(axis=-1)"}
respelled:
  state-not-carried:
    - {"np.stack(collected, axis=1)": "np.tanh(xs @ weights['w_xh'] + (h0 @ weights['w_hh'])[:, None] + weights['b_h'])"}
  w_hh-transposed:
    - {'h @ weights["w_hh"]': '(weights["w_hh"] @ h.T).T'}
  overflow:
    - {" - logits.max(axis=-1, keepdims=True)": ""}
    - {"max(axis=-1, keepdims=True)": "max()"}
unlisted:
  - {"logits - logits.max(axis=-1, keepdims=True)": "np.clip(logits, -500, 500)"}
  - {"in range(ids.shape[1])": "in reversed(range(ids.shape[1]))"}
  - {"np.exp(logits": "2.0 ** (logits"}
correct:
  - |
    w = {name: array.astype(np.float32) for name, array in weights.items()}
    states, probs = [], []
    for row, h in zip(ids, h0.astype(np.float32)):
        for i in row:
            h = np.tanh(w["b_h"] + np.dot(h, w["w_hh"]) + np.dot(w["table"][i], w["w_xh"]))
            z = h @ w["w_hy"] + w["b_y"]
            e = np.exp(z - max(z))
            states.append(h)
            probs.append(e / sum(e))
    return np.reshape(probs, (*ids.shape, -1)), np.reshape(states, (*ids.shape, -1))
  - |
    states = (weights["table"] @ weights["w_xh"] + weights["b_h"])[ids]
    for t in range(ids.shape[1]):
        states[:, t] = np.tanh(states[:, t] + (states[:, t - 1] if t else h0) @ weights["w_hh"])
    z = np.einsum("bth,hv->btv", states, weights["w_hy"]) + weights["b_y"]
    return np.exp(z - np.logaddexp.reduce(z, axis=2)[..., None]), states
  - {"np.stack(collected, axis=1)": "np.array(collected).swapaxes(0, 1)", "axis=-1": "axis=2"}
