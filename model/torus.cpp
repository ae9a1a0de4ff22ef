#include "model/torus.hpp"

#include <numeric>

namespace linkcast {

int TorusShape::nodes() const {
  return std::reduce(size.begin(), size.end(), 1, std::multiplies());
}

// After the ports' cables come each router's, one for each dimension. Their end `a` is that router.

Torus::Torus(const TorusShape& shape, int nics_per_node, Rate nic_rate)
    : SwitchedFabric({shape.nodes(), nics_per_node, nic_rate}, shape.link_latency),
      shape_(shape),
      strides_(shape.size.size()),
      cables_(checked_cables(1.0 * shape.nodes() * (nics_per_node + dimensions()))) {
  std::exclusive_scan(shape.size.begin(), shape.size.end(), strides_.begin(), 1, std::multiplies());
  if (shape_.link == Rate{}) shape_.link = nic_rate;
}

int Torus::neighbour(int node, int dimension, bool forwards) const {
  const int size = shape_.size[dimension];
  const int at = coordinate(node, dimension);
  return node + ((at + (forwards ? 1 : size - 1)) % size - at) * strides_[dimension];
}

Cable Torus::cable(int number) const {
  const int first = ports().count();
  if (number < first) return {number, first + number / ports().per_node, ports().rate};
  const int node = (number - first) / dimensions();
  return {first + node, first + neighbour(node, (number - first) % dimensions(), true),
          shape_.link};
}

void Torus::cross(int source, int target, Resources& links) {
  const std::uint64_t hash = shape_.routing == Routing::hashed ? flow_hash(source, target) : 0;
  int node = source / ports().per_node;
  for (int turn = 0; turn < dimensions(); ++turn) {
    const int dimension = static_cast<int>(((hash >> 32) + turn) % dimensions());
    const int size = shape_.size[dimension];
    const int ahead =
        (coordinate(target / ports().per_node, dimension) - coordinate(node, dimension) + size) %
        size;
    const bool forwards = 2 * ahead == size ? (hash >> dimension & 1) == 0 : 2 * ahead < size;
    for (int steps = forwards ? ahead : size - ahead; steps > 0; --steps) {
      const int next = neighbour(node, dimension, forwards);
      const int cable = ports().count() + (forwards ? node : next) * dimensions() + dimension;
      links.push_back(2 * cable + (forwards ? 0 : 1));
      node = next;
    }
  }
}

std::string Torus::describe() const {
  return fmt::format("torus of {}, {} between neighbours", fmt::join(shape_.size, " x "),
                     shape_.link);
}

}  // namespace linkcast
