"""Labels, scores and training for the model in `cuda_errors.resolve`. See docs/scores.md."""
