// Rounds of add, rotate and xor on a private array, as in a password hash.
static void mix_state(uint *state, int a, int b, int c, int d) {
  state[a] += state[b];
  state[d] = rotate(state[d] ^ state[a], 13u);
  state[c] += bitselect(state[a], state[b], state[d]);
  state[b] = rotate(state[b] ^ state[c], 7u);
}

kernel void hash(global const uint *in, global uint *out, int side) {
  int id = get_global_id(1) * side + get_global_id(0);
  uint state[16];
  for (int i = 0; i < 16; ++i)
    state[i] = in[id] + id * (2u * i + 1);
  for (int pass = 0; pass < 8; ++pass) {
    for (int i = 0; i < 4; ++i)
      mix_state(state, i, 4 + i, 8 + i, 12 + i);
    for (int i = 0; i < 4; ++i)
      mix_state(state, i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4);
  }
  uint digest = 0;
  for (int i = 0; i < 16; ++i)
    digest ^= state[i];
  out[id] = digest;
}
