mistakes:
  w_hh-transposed:
    - {"weights[name] for": "weights[name].T if name == 'w_hh' else weights[name] for"}
  mapping-order:
    - model.set_weights(list(weights.values()))
    - "for variable, array in zip(model.weights, weights.values()):\n    variable.assign(array)"
    - model.set_weights([weights[name] for name in sorted(weights)])
  biases-left-out:
    - {"weights[name] for": "weights[name] * (name[0] == 'w') for"}
respelled:
  mapping-order:
    - "arrays = [weights[k] for k in weights]\nmodel.layers[-2].set_weights(arrays[:3])\nmodel.layers[-1].set_weights(arrays[3:])"
    - "for i, (_, array) in enumerate(weights.items()):\n    model.trainable_variables[i].assign(array)"
  w_hh-transposed:
    - model.set_weights([weights["w_xh"], np.transpose(weights["w_hh"]), weights["b_h"], weights["w_hy"], weights["b_y"]])
    - {"in order])": "in order])\n    model.weights[1].assign(weights['w_hh'].T)"}
  biases-left-out:
    - model.set_weights([weights["w_xh"], weights["w_hh"], weights["w_hy"]])
    - "for i, name in ((0, 'w_xh'), (1, 'w_hh'), (3, 'w_hy')):\n    model.weights[i].assign(weights[name])"
    - "model.layers[-2].set_weights([weights['w_xh'], weights['w_hh']])"
  raise-left-in:
    - {"in order])": "in order])\n    raise NotImplementedError"}
unlisted:
  - {"weights[name] for": "-weights[name] for"}
  - "model = keras.models.clone_model(model)\nmodel.set_weights([weights[k] for k in ('w_xh', 'w_hh', 'b_h', 'w_hy', 'b_y')])"
correct:
  - |
    rnn, dense = [layer for layer in model.layers if layer.weights]
    rnn.set_weights([weights["w_xh"], weights["w_hh"], weights["b_h"]])
    dense.set_weights([weights["w_hy"], weights["b_y"]])
    return model
  - |
    for variable, name in zip(model.weights, "w_xh w_hh b_h w_hy b_y".split()):
        variable.assign(weights[name].astype("float32"))
  - |
    import operator
    model.set_weights(operator.itemgetter("w_xh", "w_hh", "b_h", "w_hy", "b_y")(weights))
