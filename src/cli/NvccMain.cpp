#include "driver/Driver.h"
#include <vector>

int main(int Count, const char **Arguments) {
  return hipify::runDriver(
      std::vector<std::string>(Arguments + 1, Arguments + Count));
}
