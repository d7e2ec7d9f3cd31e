# One trained model, against references with and without each record.
# privmeter game --cf configs/game_models_reference_in_out.yaml
run:
  random_seed: 1234
  log_dir: privmeter_runs
audit:
  report_log: digits_models_reference_in_out
  privacy_game: privacy_loss_model
  algorithm: [loss, reference_in_out, lira, rmia]
  signal: rescaled_logits
  num_in_models: 4
  num_out_models: 4
  fix_variance: true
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
  keep_ratio: 0.5
  dataset_size: 1000
