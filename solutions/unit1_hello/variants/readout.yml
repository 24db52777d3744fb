mistakes:
  no-bias:
    - {" + b_y": ""}
  softmax-applied:
    - "e = np.exp(h @ w_hy + b_y)\nreturn e / e.sum(axis=-1, keepdims=True)"
    - "e = np.exp(h @ w_hy + b_y)\nreturn e / e.sum()"
  tanh-applied:
    - return np.tanh(h @ w_hy + b_y)
    - return np.tanh(h @ w_hy) + b_y
    - return np.tanh(h) @ w_hy + b_y
respelled:
  no-bias:
    - return np.dot(h, w_hy)
    - "out = np.tensordot(h, w_hy, 1)\nout + b_y\nreturn out"
  softmax-applied:
    - "from exercises.unit1_hello.softmax import softmax\nreturn softmax(h.dot(w_hy) + b_y)"
    - "z = h @ w_hy + b_y\ne = np.exp(z - z.max())\nreturn e / np.sum(e)"
  tanh-applied:
    - return np.tanh(b_y + np.einsum("...h,hv->...v", h, w_hy))
    - "z = np.matmul(h, w_hy) + b_y\nreturn np.sinh(z) / np.cosh(z)"
  typed-in:
    - return np.array([-0.63997473, 7.49057754, 0.97184817, -7.61733016, 1.22136241])
unlisted:
  - {"+ b_y": "* b_y"}
  - return np.maximum(0, h @ w_hy + b_y)
  - return w_hy.T @ h + b_y
correct:
  - return np.einsum("...h,hv->...v", h, w_hy) + b_y
  - return (h.reshape(-1, h.shape[-1]).astype("f4").dot(w_hy.astype("f4")) + b_y).reshape(*h.shape[:-1], -1)
  - return b_y + (h[..., None] * w_hy).sum(axis=-2)
