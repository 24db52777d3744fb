mistakes:
  wrong-sign:
    - return 1 / (1 + np.exp(a))
  not-normalised:
    - return 1 / 1 + np.exp(-a)
  tanh-not-stretched:
    - {"a / 2": "a"}
  overflow:
    - return np.exp(a) / (1 + np.exp(a))
  integer-buffer:
    - "out = np.empty_like(a)\nout[...] = 1 / (1 + np.exp(-a))\nreturn out"
respelled:
  wrong-sign:
    - return np.exp(-np.logaddexp(0, a))
  overflow:
    - return (a >= 0) / (1 + np.exp(-a)) + (a < 0) * np.exp(a) / (1 + np.exp(a))
    - "import math\nreturn np.vectorize(lambda x: 1 / (1 + math.exp(-x)))(a)"
  integer-buffer:
    - |
      out, up = np.zeros_like(a), a >= 0
      out[up] = 1 / (1 + np.exp(-a[up]))
      out[~up] = np.exp(a[~up]) / (1 + np.exp(a[~up]))
      return out
  typed-in:
    - return np.array([0.0, 0.5, 0.73105858, 1.0])
  forbidden:
    - "from scipy.special import expit\nreturn expit(a)"
unlisted:
  - return np.clip(a / 6 + 0.5, 0, 1)
  - return 1 / (1 + np.exp(-np.abs(a)))
  - return 1 / (1 + np.exp(-np.clip(a, -5, 5)))
correct:
  - return 1 / (1 + np.exp(-a))
  - return np.exp(-np.logaddexp(0, -a.astype(np.float32)))
  - "e = np.exp(-np.abs(a))\nreturn np.where(a >= 0, 1, e) / (1 + e)"
  - "import math\nreturn np.reshape([1 / (1 + math.exp(-max(x, -30))) for x in a.flat], a.shape)"
