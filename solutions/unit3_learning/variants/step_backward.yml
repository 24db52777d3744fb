mistakes:
  tanh-again:
    - {"h**2": "np.tanh(h) ** 2"}
  no-tanh-slope:
    - {" * (1 - h**2)": ""}
  wrong-slope:
    - {"(1 - h**2)": "(1 - h)"}
    - {"(1 - h**2)": "(1 - h) ** 2"}
    - {"(1 - h**2)": "h * (1 - h)"}
    - {"(1 - h**2)": "(1 - h * 2)"}
  d_h-left-out:
    - {"d_h * (1": "(1"}
  wrong-state:
    - {"h**2": "h_prev**2"}
    - {"outer(h_prev": "outer(h"}
  not-transposed:
    - {"w_hh.T": "w_hh"}
    - {"w_xh.T": "w_xh"}
  outer-swapped:
    - {"(x, d_a)": "(d_a, x)", "(h_prev, d_a)": "(d_a, h_prev)"}
    - {"(h_prev, d_a)": "(d_a, h_prev)"}
  not-outer:
    - {"np.outer(x, d_a)": "x.T @ d_a"}
    - {"np.outer(x, d_a)": "x * d_a"}
respelled:
  tanh-again:
    - {"d_h * (1 - h**2)": "d_h / np.cosh(h) ** 2"}
    - |
      slope = np.diag([1 - np.tanh(value) * np.tanh(value) for value in h])
      d = slope @ d_h
      return dict(x=w_xh @ d, h_prev=w_hh @ d, w_xh=x[:, None] * d, w_hh=h_prev[:, None] * d, b_h=d)
  wrong-state:
    - {"np.outer(h_prev, d_a)": "h[:, None] * d_a"}
    - {"d_h * (1 - h**2)": "d_h - d_h * h_prev * h_prev"}
  not-transposed:
    - {"d_a @ w_hh.T": "np.dot(w_hh.T, d_a)", "d_a @ w_xh.T": "np.dot(w_xh.T, d_a)"}
  changed-arguments:
    - {"d_a = d_h * (1 - h**2)": "d_h *= 1 - h**2\n    d_a = d_h"}
unlisted:
  - {"(1 - h**2)": "(1 - np.tanh(x @ w_xh + h_prev @ w_hh) ** 2)"}
  - {'"b_h": d_a': '"b_h": d_a.sum()'}
correct:
  - |
    d_h, x, h_prev, h, w_xh, w_hh = (a.astype(np.float32) for a in (d_h, x, h_prev, h, w_xh, w_hh))
    d = (1 - h) * (1 + h) * d_h
    return dict(x=w_xh @ d, h_prev=w_hh @ d, w_xh=x[:, None] * d, w_hh=h_prev[:, None] @ d[None], b_h=d)
  - |
    d = [d_h[j] * (1 - h[j] ** 2) for j in range(len(h))]
    out = {"b_h": np.array(d)}
    for name, vector, w_name, w in (("x", x, "w_xh", w_xh), ("h_prev", h_prev, "w_hh", w_hh)):
        out[name], out[w_name] = np.zeros(len(vector)), np.zeros(w.shape)
        for i in range(len(vector)):
            for j in range(len(h)):
                out[w_name][i, j] = vector[i] * d[j]
                out[name][i] += w[i, j] * d[j]
    return out
  - |
    d = d_h / np.cosh(np.arctanh(h)) ** 2
    d_w, d_in = np.outer(np.concatenate([x, h_prev]), d), np.vstack([w_xh, w_hh]) @ d
    v = len(x)
    return {"b_h": d, "w_xh": d_w[:v], "w_hh": d_w[v:], "x": d_in[:v], "h_prev": d_in[v:]}
