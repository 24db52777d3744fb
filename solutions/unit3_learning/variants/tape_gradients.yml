mistakes:
  not-from-logits:
    - {"from_logits=True": ""}
  sum-for-mean:
    - {"from_logits=True": "from_logits=True, reduction='sum'"}
    - {"from_logits=True": "from_logits=True, reduction=None", "float(loss)": "np.mean(loss)"}
  softmax-twice:
    - {"model(xs))": "tf.nn.softmax(model(xs)))"}
respelled:
  sum-for-mean:
    - |
      with tf.GradientTape() as tape:
          losses = tf.nn.sparse_softmax_cross_entropy_with_logits(targets, model(xs))
      return tf.reduce_mean(losses), tape.gradient(losses, model.trainable_variables)
    - {"loss_of(targets, model(xs))": "-tf.reduce_sum(tf.one_hot(targets, xs.shape[-1]) * tf.nn.log_softmax(model(xs)))"}
  off-the-tape:
    - {"    with tf": "    logits = model(xs)\n    with tf", "targets, model(xs)": "targets, logits"}
  not-sparse:
    - {"SparseCat": "Cat"}
unlisted:
  - {"    return float": "    keras.optimizers.SGD().apply(grads, model.trainable_weights)\n    return float"}
  - {"in grads]": "in grads[::-1]]"}
correct:
  - |
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(targets, model(tf.constant(xs), training=True)))
    return loss, tape.gradient(loss, model.trainable_variables)
  - |
    with tf.GradientTape() as tape:
        probs = keras.ops.softmax(model(xs))
        loss = keras.ops.mean(keras.losses.categorical_crossentropy(tf.one_hot(targets, xs.shape[-1]), probs))
    return loss.numpy(), tuple(g.numpy() for g in tape.gradient(loss, model.trainable_weights))
  - |
    total = 0
    with tf.GradientTape() as tape:
        for x, y in zip(xs, targets):
            total -= tf.reduce_sum(tf.gather(tf.nn.log_softmax(model(x[None])[0]), y, batch_dims=1))
    return float(total) / targets.size, [g / targets.size for g in tape.gradient(total, model.trainable_weights)]
