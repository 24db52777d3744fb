# The course: its units, exercises, points and policies. docs/authoring.md explains every key.
format: 1
name: hello-rnn
language: en          # en or ko
timezone: UTC         # for due dates that name no zone, e.g. Europe/London

late:                 # applies to units that have a `due`
  percent_per_day: 10
  max_percent: 100
  grace_minutes: 0

limits:               # for each exercise of each submission
  cpu_seconds: 5
  memory_mb: 1024
  disk_mb: 64

units:
  - id: hello
    folder: unit1_hello
    title: The forward pass in NumPy
    # due: 2027-02-01 23:59
    forbids: &frameworks [tensorflow, keras, torch, jax, scipy, sklearn]
    cpu_seconds: 2
    exercises:
      - {id: one_hot, points: 2}
      - {id: rnn_step, points: 2}
      - {id: readout, points: 2}
      - {id: softmax, points: 2}
      - {id: rnn_forward, points: 2, needs: [rnn_step]}
      - id: predict
        points: 2
        functions: [next_token_probs, predict_next]
        needs: [one_hot, readout, softmax, rnn_forward]

  - id: keras
    folder: unit2_keras
    title: The same network in Keras
    uses: &keras [tensorflow, keras]
    cpu_seconds: 20
    exercises:
      - {id: embedding, points: 2, functions: [build_embedding]}
      - {id: build_rnn, points: 4, functions: [build_with_cell, build_with_layer]}
      - {id: load_weights, points: 2, needs: [build_rnn]}
      - {id: keras_predict, points: 2, needs: [build_rnn]}
