mistakes:
  not-from-logits:
    - {"from_logits=True": ""}
  default-optimizer:
    - {"keras.optimizers.Adam(learning_rate=learning_rate, global_clipnorm=max_norm)": "'adam'"}
  not-clipped:
    - {", global_clipnorm=max_norm": ""}
  each-alone:
    - {"global_clipnorm": "clipnorm"}
  by-value:
    - {"global_clipnorm": "clipvalue"}
respelled:
  small-batches:
    - {"batch_size=len(xs), ": ""}
  not-sparse:
    - {"SparseCat": "Cat"}
unlisted:
  - {"optimizers.Adam": "optimizers.SGD"}
  - {"optimizers.Adam": "optimizers.AdamW"}
  - {'history.history["loss"]': "history"}
correct:
  - |
    def loss(y, logits):
        return keras.losses.categorical_crossentropy(y, logits, from_logits=True)
    model.compile(keras.optimizers.Adam(learning_rate, epsilon=1e-8, global_clipnorm=max_norm), loss, metrics=["accuracy"])
    ys = keras.utils.to_categorical(targets, xs.shape[-1])
    return np.array(model.fit(xs, ys, batch_size=xs.shape[0], epochs=n_updates, shuffle=False).history["loss"])
  - {'history = model.fit(xs, targets, batch_size=len(xs), epochs=n_updates, verbose=0)': "import tensorflow as tf\n    data = tf.data.Dataset.from_tensors((xs, targets))\n    fits = [model.fit(data, verbose=2).history for _ in range(n_updates)]", 'history.history["loss"]': '[fit["loss"][0] for fit in fits]'}
equivalent:
  "keras_fit: history = model.fit(xs, targets, batch_size=len(xs), epochs=n_updates)": &quiet Only the progress display differs.
  "keras_fit: history = model.fit(xs, targets, batch_size=len(xs), epochs=n_updates, verbose=1)": *quiet
  "keras_fit: history = model.fit(xs, targets, batch_size=len(xs), epochs=n_updates, verbose=-1)": *quiet
