# One trained model, against references that never saw the audited records.
# privmeter game --cf configs/game_models_reference_out.yaml
run:
  random_seed: 1234
  log_dir: privmeter_runs
audit:
  report_log: digits_models_reference_out
  privacy_game: privacy_loss_model
  algorithm: [reference_out, lira, rmia]
  signal: rescaled_logits
  num_reference_models: 16
  f_reference_dataset: 1
  split_method: uniform
train:
  model_name: nn
  num_target_model: 1
  optimizer: Adam
  epochs: 60
  batch_size: 64
  learning_rate: 0.01
  weight_decay: 0
data:
  dataset: digits
  f_train: 0.3
  f_test: 0.3
  f_audit: 0.4
  split_method: no_overlapping
