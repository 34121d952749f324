// The program that the example profile shows. example/README.md says how it was captured.
#include <stdio.h>

static inline int divides(unsigned divisor, unsigned number) {
  return number % divisor == 0;
}

static inline int is_prime(unsigned number) {
  for (unsigned divisor = 2; divisor * divisor <= number; divisor++) {
    if (divides(divisor, number)) return 0;
  }
  return number > 1;
}

__attribute__((noinline)) unsigned count_primes(unsigned limit) {
  unsigned count = 0;
  for (unsigned number = 0; number < limit; number++) count += is_prime(number);
  return count;
}

__attribute__((noinline)) void report(unsigned limit) {
  printf("%u primes below %u\n", count_primes(limit), limit);
}

int main(void) {
  for (unsigned limit = 1000; limit <= 4096000; limit *= 4) report(limit);
  return 0;
}
