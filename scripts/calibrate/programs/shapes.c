// Burns a quarter of a second of CPU in the shape of stack that its argument names.
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

#define APART __attribute__((noinline))
#define BUSY while (clock() < CLOCKS_PER_SEC / 4)
#define SPIN for (int i = 0; i < 500000; i++) sink = sink * 31 + i

static volatile unsigned long sink;

APART static void spin(void) { SPIN; }

APART static void descend(int depth) {
  volatile char pad[160];
  pad[0] = depth;
  if (depth > 0) descend(depth - 1);
  else spin();
  sink += pad[0];
}

APART static void *wander(void *unused) {
  BUSY descend(4 + rand() % 30);
  return unused;
}

APART static void big_frame(void) {
  volatile char pad[16384];
  // The dump of a stack ends at the first page that was never touched.
  for (int i = 0; i < 16384; i += 1024) pad[i] = 1;
  wander(0);
  sink += pad[0];
}

APART static void fiber(void) { wander(0); sink++; }

APART static void handler(int unused) { wander(0); sink++; }

APART static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

APART static void sort(void) {
  static int values[20000];
  for (int i = 0; i < 20000; i++) values[i] = (sink = sink * 1103515245 + 12345) >> 40;
  qsort(values, 20000, sizeof(int), compare);
  sink += values[0];
}

int main(int argc, char **argv) {
  const char *shape = argv[argc - 1];
  if (!strcmp(shape, "flat")) BUSY SPIN;
  if (!strcmp(shape, "steady")) BUSY descend(8);
  if (!strcmp(shape, "deep")) BUSY descend(140);
  if (!strcmp(shape, "big-frame")) big_frame();
  if (!strcmp(shape, "sort")) BUSY sort();
  if (!strcmp(shape, "brief")) descend(8), descend(9), descend(10);
  if (!strcmp(shape, "signal")) signal(SIGUSR1, handler), raise(SIGUSR1);
  if (!strcmp(shape, "threads")) {
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) pthread_create(&threads[i], 0, wander, 0);
    for (int i = 0; i < 3; i++) pthread_join(threads[i], 0);
  }
  if (!strcmp(shape, "forks")) {
    fork();
    wander(0);
    wait(0);
  }
#ifdef __GLIBC__
  if (!strcmp(shape, "fiber")) {
    static char stack[65536];
    static ucontext_t outer, inner;
    getcontext(&inner);
    inner.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    inner.uc_link = &outer;
    makecontext(&inner, fiber, 0);
    swapcontext(&outer, &inner);
  }
#endif
}
