mistakes:
  no-return-sequences:
    - {", return_sequences=True": ""}
  no-masking:
    - {" keras.layers.Masking(),": ""}
  gate-order:
    - {"    model.set_weights(": "    order = np.arange(weights['b'].shape[-1]).reshape(-1, n_units)[[0, 1, 3, 2] if kind == 'lstm' else [0, 1, 2]]\n    weights = {k: w[..., order.ravel()] for k, w in weights.items()}\n    model.set_weights("}
    - {"    model.set_weights(": "    order = np.arange(weights['b'].shape[-1]).reshape(-1, n_units)[[0, 1, 2, 3] if kind == 'lstm' else [1, 0, 2]]\n    weights = {k: w[..., order.ravel()] for k, w in weights.items()}\n    model.set_weights("}
  biases-merged:
    - {"keras.layers.GRU}": "lambda *a, **k: keras.layers.GRU(*a, **k, reset_after=False)}", "weights[\"b\"]]": "np.atleast_2d(weights['b']).sum(0)]"}
respelled:
  weights-not-set:
    - {"    model.set_weights([weights[\"w_x\"], weights[\"w_h\"], weights[\"b\"]])\n": ""}
  gate-order:
    - {"    return model": "    for w in model.weights * (kind == 'gru'):\n        z, r, n = np.split(w.numpy(), 3, axis=-1)\n        w.assign(np.concatenate([r, z, n], axis=-1))\n    return model"}
  biases-merged:
    - {"weights[\"b\"]]": "weights['b'] if kind == 'lstm' else weights['b'][0] + weights['b'][1]]"}
    - {"keras.layers.GRU}": "lambda *a, **k: keras.layers.GRU(*a, **k, reset_after=False)}"}
  units-from-width:
    - {"len(weights[\"w_h\"])": "weights['w_h'].shape[1]"}
  not-built:
    - {"keras.Input((None, n_inputs)), ": ""}
  weights-by-order:
    - {"[weights[\"w_x\"], weights[\"w_h\"], weights[\"b\"]]": "list(weights.values())"}
  batch-in-shape:
    - {"(None, n_inputs)": "(None, None, n_inputs)"}
unlisted:
  - {"return_sequences=True": "return_sequences=True, recurrent_activation='hard_sigmoid'"}
  - {"return_sequences=True": "return_sequences=True, zero_output_for_mask=True"}
correct:
  - |
    xs = keras.Input(shape=(None, weights["w_x"].shape[0]))
    layer = getattr(keras.layers, kind.upper())(weights["w_h"].shape[0], return_sequences=True)
    hs = layer(xs, mask=keras.ops.any(keras.ops.not_equal(xs, 0), axis=-1))
    layer.set_weights([weights[name].astype("float32") for name in ("w_x", "w_h", "b")])
    return keras.Model(xs, hs)
  - |
    cell = (keras.layers.LSTMCell if kind == "lstm" else keras.layers.GRUCell)(len(weights["w_h"]))
    model = keras.Sequential([keras.layers.Masking(0.0), keras.layers.RNN(cell, return_sequences=True)])
    model.build((None, None, len(weights["w_x"])))
    cell.kernel.assign(weights["w_x"])
    cell.recurrent_kernel.assign(weights["w_h"])
    cell.bias.assign(weights["b"])
    return model
  - |
    from tensorflow.keras import initializers, layers
    starts = {f"{part}_initializer": initializers.Constant(weights[name]) for part, name in (("kernel", "w_x"), ("recurrent", "w_h"), ("bias", "b"))}
    n = len(weights["w_h"])
    layer = layers.GRU(n, return_sequences=True, **starts) if kind == "gru" else layers.LSTM(n, return_sequences=True, unit_forget_bias=False, **starts)
    return keras.Sequential([layers.Masking(), layer])
