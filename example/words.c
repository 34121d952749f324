// The program that the example comparison shows. With -DNEW, `mix` has one more step.
#include <stdio.h>

#define NOINLINE __attribute__((noinline))
enum { SIZE = 1 << 16, SLOTS = 1 << 12 };
static char text[SIZE];
static unsigned counts[SLOTS], seed = 1;

static inline unsigned next_random(void) {
  seed = seed * 1664525 + 1013904223;
  return seed >> 16;
}

NOINLINE void make_text(void) {
  for (int at = 0; at < SIZE; at++) text[at] = next_random() % 9 ? 'a' + next_random() % 26 : ' ';
}

static inline unsigned hash(const char *word, int length) {
  unsigned sum = 0;
  for (int at = 0; at < length; at++) sum = sum * 31 + word[at];
  return sum;
}

NOINLINE int word_length(int start) {
  int end = start;
  while (end < SIZE && text[end] != ' ') end++;
  return end - start;
}

NOINLINE void count_words(void) {
  for (int at = 0, length; at < SIZE; at += length + 1) {
    length = word_length(at);
    counts[hash(text + at, length) % SLOTS]++;
  }
}

static inline unsigned mix(unsigned sum, char letter) {
#ifdef NEW
  sum ^= sum >> 7;
#endif
  return (sum << 5 | sum >> 27) * 3 ^ letter;
}

NOINLINE unsigned checksum(void) {
  unsigned sum = 0;
  for (int at = 0; at < SIZE; at++) sum = mix(sum, text[at]);
  return sum;
}

int main(void) {
  unsigned sum = 0;
  for (int round = 0; round < 600; round++) {
    make_text();
    count_words();
    sum += checksum();
  }
  printf("%u %u\n", sum, counts[0]);
  return 0;
}
