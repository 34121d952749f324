#include <map>
#include <regex>
#include <string>

int main() {
  std::map<std::string, int> counts;
  std::regex pattern("[1-4]+(0|9)");
  for (unsigned i = 0; i < 250000; i++) {
    std::string word = std::to_string(i * 2654435761u % 99991);
    counts[word] += std::regex_search(word, pattern);
  }
  return counts.empty();
}
