#pragma once
#ifdef TUNING
extern float tunes[64];
#define T(i, v) (tunes[i] == -12345 ? float(v) : tunes[i])
#else
#define T(i, v) (v)
#endif
#ifdef STATS
extern unsigned long stat_n[32], stat_in[32], stat_out[32], stat_fail[32];
#define STAT(a, b) do { int k = highest_bit(a | 1); stat_n[k]++; stat_in[k] += a; stat_out[k] += b; stat_fail[k] += !b; } while (0)
#else
#define STAT(a, b)
#endif
