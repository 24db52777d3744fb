mistakes:
  no-derivative:
    - {" * (1 - h**2)": ""}
  tanh-again:
    - {"h**2": "np.tanh(h)**2"}
  not-transposed:
    - {"w_hh.T": "w_hh"}
  wrong-state:
    - {"states[::-1]": "states"}
    - {"states[::-1]": "np.roll(states, 1, axis=0)[::-1]"}
  derivative-after:
    - {"(dh * (1 - h**2)) @ w_hh.T": "(dh @ w_hh.T) * (1 - h**2)"}
    - {"(dh * (1 - h**2)) @ w_hh.T": "(dh @ w_hh.T) * (1 - h**2)", "states[::-1]": "np.roll(states, 1, axis=0)[::-1]"}
  time-order:
    - {"np.array(lengths)": "np.array(lengths[::-1])"}
  first-length-missing:
    - {"np.array(lengths)": "np.array([*lengths[1:], np.linalg.norm(dh)])"}
    - {"np.array(lengths)": "np.array(lengths[1:])"}
  other-length:
    - {"np.linalg.norm(dh)": "dh @ dh"}
    - {"np.linalg.norm(dh)": "np.abs(dh).sum()"}
    - {"np.linalg.norm(dh)": "np.abs(dh).mean()"}
    - {"np.linalg.norm(dh)": "np.sqrt(np.mean(dh**2))"}
respelled:
  no-derivative:
    - return [np.linalg.norm(np.linalg.matrix_power(w_hh, k) @ dh_last) for k in range(len(states))]
  tanh-again:
    - {"* (1 - h**2)": "/ np.cosh(h)**2"}
  not-transposed:
    - {"(dh * (1 - h**2)) @ w_hh.T": "w_hh.T @ np.diag(1 - h * h) @ dh"}
  wrong-state:
    - |
      dhs = [dh_last]
      for t in range(len(states) - 2, -1, -1):
          dhs.append(w_hh @ (dhs[-1] * (1 - states[t] ** 2)))
      return np.linalg.norm(dhs, axis=1)
  time-order:
    - {"lengths.append(": "lengths.insert(0, "}
  typed-in:
    - return np.array([8.0, 3.0, 1.5])
  changed-arguments:
    - {"dh = (dh * (1 - h**2)) @ w_hh.T": "dh *= 1 - h**2\n        dh = dh @ w_hh.T"}
unlisted:
  - {"np.linalg.norm(dh)": "np.sqrt(dh @ dh + 1e-12)"}
  - {"h**2": "h"}
  - {"np.array(lengths)": "np.array(lengths) / lengths[0]"}
correct:
  - |
    dhs = np.zeros(states.shape, np.float32)
    dhs[-1] = dh_last
    for t in range(len(states) - 1, 0, -1):
        dhs[t - 1] = w_hh.astype(np.float32) @ (dhs[t] * (1 - states[t].astype(np.float32) ** 2))
    return np.sqrt((dhs**2).sum(axis=1))[::-1]
  - |
    jacobian, out = np.eye(len(w_hh)), []
    for k in range(len(states)):
        out.append(float(np.linalg.norm(jacobian @ dh_last)))
        jacobian = w_hh @ np.diag(1 - np.square(states[-1 - k])) @ jacobian
    return out
  - |
    import math
    dh, out = list(dh_last), []
    for h in reversed(states.tolist()):
        out.append(math.hypot(*dh))
        dh = [sum(w * d * (1 - s) * (1 + s) for w, d, s in zip(row, dh, h)) for row in w_hh]
    return np.array(out)
equivalent:
  "fading_gradient: dh = dh * (h ** 2 - 1) @ w_hh.T": It only flips the sign of the whole gradient, and a length has no sign.
