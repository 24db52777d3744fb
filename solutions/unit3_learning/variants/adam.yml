mistakes:
  no-bias-correction:
    - {" / (1 - beta1**t)": "", " / (1 - beta2**t)": ""}
    - {" / (1 - beta1**t)": ""}
    - {" / (1 - beta2**t)": ""}
  ascent:
    - {"w - learning_rate": "w + learning_rate"}
  epsilon-in-root:
    - {"(np.sqrt(v_hat) + epsilon)": "np.sqrt(v_hat + epsilon)"}
  keras-epsilon:
    - {"+ epsilon": "+ epsilon / np.sqrt(1 - beta2**t)"}
  no-epsilon:
    - {" + epsilon": ""}
  hats-returned:
    - {"        new_weights[name] =": "        new_m[name], new_v[name] = m_hat, v_hat\n        new_weights[name] ="}
  wrong-power:
    - {"**t": "**(t + 1)"}
    - {"**t": ""}
    - {"**t": "*t"}
  no-root:
    - {"np.sqrt(v_hat)": "v_hat"}
  old-moments:
    - {"m_hat = new_m": "m_hat = m", "v_hat = new_v": "v_hat = v"}
  settings-fixed:
    - {"    new_weights, new_m, new_v = {}": "    beta1, beta2 = 0.9, 0.999\n    new_weights, new_m, new_v = {}"}
    - {"+ epsilon": "+ 1e-8"}
respelled:
  no-bias-correction:
    - |
      m = {k: m[k] + (1 - beta1) * (grads[k] - m[k]) for k in m}
      v = {k: v[k] + (1 - beta2) * (grads[k] ** 2 - v[k]) for k in v}
      return {k: w - learning_rate * m[k] / (v[k] ** 0.5 + epsilon) for k, w in weights.items()}, m, v
    - {"m_hat / (np.sqrt(v_hat)": "new_m[name] / (np.sqrt(new_v[name])"}
  ascent:
    - {"w - learning_rate * m_hat / (np.sqrt(v_hat) + epsilon)": "w.copy()\n        new_weights[name] += m_hat * learning_rate / (epsilon + v_hat**0.5)"}
    - {"m_hat = new_m": "m_hat = -new_m"}
  keras-epsilon:
    - {"learning_rate * m_hat / (np.sqrt(v_hat)": "learning_rate * np.sqrt(1 - beta2**t) * m_hat / (np.sqrt(new_v[name])"}
  weights-by-order:
    - {"for name, w in weights.items():\n        g = grads[name]": "for (name, w), g in zip(weights.items(), grads.values()):"}
  changed-arguments:
    - {"= {}, {}, {}": "= weights, m, v"}
unlisted:
  - {"g**2": "abs(g)"}
  - {"return new_weights, new_m, new_v": "return new_weights"}
  - {"learning_rate * m_hat": "learning_rate * g"}
correct:
  - |
    f = np.float32
    m = {k: f(m[k]) + f(1 - beta1) * (f(grads[k]) - f(m[k])) for k in m}
    v = {k: f(v[k]) + f(1 - beta2) * (np.square(f(grads[k])) - f(v[k])) for k in v}
    return {k: f(w) - learning_rate / (1 - beta1**t) * m[k] / (np.sqrt(v[k] / (1 - beta2**t)) + epsilon) for k, w in weights.items()}, m, v
  - |
    import copy, math
    weights, m, v = (copy.deepcopy(each) for each in (weights, m, v))
    for k in grads:
        for i, g in np.ndenumerate(grads[k]):
            m[k][i] = beta1 * m[k][i] + (1 - beta1) * g
            v[k][i] = beta2 * v[k][i] + (1 - beta2) * g * g
            weights[k][i] -= learning_rate * m[k][i] / (1 - beta1**t) / (math.sqrt(v[k][i] / (1 - beta2**t)) + epsilon)
    return [weights, m, v]
  - {"learning_rate * m_hat / (np.sqrt(v_hat) + epsilon)": "learning_rate * (c := np.sqrt(1 - beta2**t)) * m_hat / (np.sqrt(new_v[name]) + c * epsilon)"}
