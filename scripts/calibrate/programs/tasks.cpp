// Spends about half a second in the kind of work that its argument names.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstring>
#include <future>
#include <stdexcept>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>

#define APART __attribute__((noinline))

static volatile double sink;

APART static long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2) + (sink < 0); }

APART static void multiply(int size) {
  std::vector<double> a(size * size, 1.5), c(size * size);
  for (int i = 0; i < size * size; i++)
    for (int k = 0; k < size; k++) c[i] += a[i / size * size + k] * a[k * size + i % size];
  sink = c[size];
}

APART static void waves() { for (int i = 0; i < 4000000; i++) sink = sink + std::sin(i) * std::log(i + 1); }

APART static void allocate() {
  std::unordered_map<std::string, std::vector<int>> lists;
  for (int i = 0; i < 300000; i++) lists["a rather long key, number " + std::to_string(i)].push_back(i);
}

APART static void fail(int depth) {
  if (depth == 0) throw std::runtime_error("deep enough");
  fail(depth - 1);
  sink = depth;
}

APART static void run(const std::string &kind) {
  if (kind == "mixed") sink = fib(36), multiply(350), waves();
  if (kind == "allocate") allocate();
  if (kind == "throw")
    for (int i = 0; i < 30000; i++) try { fail(6); } catch (const std::exception &) {}
  if (kind == "signal") signal(SIGUSR1, [](int) { sink = fib(37); }), raise(SIGUSR1);
  if (kind == "pool") {
    std::vector<std::future<void>> jobs;
    for (int i = 0; i < 24; i++) jobs.push_back(std::async(std::launch::async, [] { sink = fib(29), multiply(120); }));
  }
  if (kind == "naps")
    for (int i = 0; i < 40; i++) std::this_thread::sleep_for(std::chrono::milliseconds(10)), sink = fib(28);
  sink = 0;
}

int main(int argc, char **argv) { run(argv[argc - 1]); }
