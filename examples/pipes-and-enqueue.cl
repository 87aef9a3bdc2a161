// One kernel filters samples into a pipe. Another drains the pipe, and launches
// a child kernel with one work-item per sample read.

kernel void keep_positive(global const float *samples,
                          write_only pipe float positive_samples) {
  float sample = samples[get_global_id(0)];
  if (sample > 0)
    write_pipe(positive_samples, &sample);
}

// Runs as a single work-item.
kernel void drain_and_scale(read_only pipe float positive_samples, global float *out,
                            float factor) {
  size_t count = 0;
  float sample;
  while (read_pipe(positive_samples, &sample) == 0)
    out[count++] = sample;

  if (count > 0)
    enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL,
                   ndrange_1D(count), ^{
                     out[get_global_id(0)] *= factor;
                   });
}
