/* Vector code is built for AVX2 one function at a time and chosen at run time, so the binary runs on any processor. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

#if defined(__x86_64__)
#define HAVE_AVX2 1
#define AVX2 __attribute__((target("avx2,popcnt")))
#define CPU_HAS_AVX2() __builtin_cpu_supports("avx2")
#else
#define HAVE_AVX2 0
#define CPU_HAS_AVX2() 0
#endif

#endif
