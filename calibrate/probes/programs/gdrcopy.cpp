// The CPU reading and writing GPU memory through a GDRCopy mapping.

#include "core/probe.hpp"
#include "core/shared_library.hpp"
#include "gpu/gpu.hpp"

namespace linkcast::probes {
namespace {

template <class Function>
Function* gdrapi(const char* name) {
  return load_function<Function>("libgdrapi.so.2", name);
}

/// A buffer on the GPU, pinned and mapped for the CPU by version 2 of GDRCopy's library.
class Mapping {
 public:
  explicit Mapping(const MappableBuffer& buffer) {
    void* driver = gdrapi<void*()>("gdr_open")();
    if (driver == nullptr) throw Unavailable("GDRCopy's kernel module, gdrdrv, is not loaded");
    driver_.reset(driver, gdrapi<int(void*)>("gdr_close"));

    const auto pin =
        gdrapi<int(void*, unsigned long, std::size_t, std::uint64_t, std::uint32_t, Handle*)>(
            "gdr_pin_buffer");
    const auto unpin = gdrapi<int(void*, Handle)>("gdr_unpin_buffer");
    const auto map = gdrapi<int(void*, Handle, void**, std::size_t)>("gdr_map");
    const auto unmap = gdrapi<int(void*, Handle, void*, std::size_t)>("gdr_unmap");
    const std::size_t size = buffer.size().count;

    if (pin(driver, reinterpret_cast<unsigned long>(buffer.data()), size, 0, 0, &handle_) != 0) {
      throw Unavailable("GDRCopy cannot pin this GPU's memory");
    }
    pin_.reset(driver, [unpin, handle = handle_](void* owner) { unpin(owner, handle); });
    // The buffer starts on a GPU page, so the mapping starts at its first byte.
    void* start = nullptr;
    if (map(driver, handle_, &start, size) != 0) {
      throw Unavailable("GDRCopy cannot map this GPU's memory");
    }
    start_.reset(start, [=, handle = handle_](void* at) { unmap(driver, handle, at, size); });
  }

  void write(const Buffer& from, Bytes size) const {
    check_copy(to_mapping_(handle_, start_.get(), from.data(), size.count));
  }
  void read(const Buffer& to, Bytes size) const {
    check_copy(from_mapping_(handle_, to.data(), start_.get(), size.count));
  }

 private:
  struct Handle {
    unsigned long value;
  };
  using Copy = int(Handle, void* to, const void* from, std::size_t size);

  static void check_copy(int status) {
    if (status != 0) throw std::system_error(status, std::generic_category(), "GDRCopy's copy");
  }

  Copy* to_mapping_ = gdrapi<Copy>("gdr_copy_to_mapping");
  Copy* from_mapping_ = gdrapi<Copy>("gdr_copy_from_mapping");
  Handle handle_{};
  // Released from last to first, as the library requires.
  std::shared_ptr<void> driver_;
  std::shared_ptr<void> pin_;
  std::shared_ptr<void> start_;
};

void measure_gdrcopy(Probe& probe) {
  const int gpu = probe.options().gpu();
  use_gpu(gpu);
  describe_gpu(probe.table(), gpu);
  const NumaBinding beside_gpu(locate_gpu(gpu).numa_node);
  const Series series{.stack = "gdrcopy", .gpus = {gpu}};
  MappableBuffer device(probe.max_size());
  HostBuffer host(probe.max_size());
  const Mapping mapping(device);

  probe.sweep(series.as("gdrcopy_h2d", "HD"), probe.sizes(), [&](Bytes size) {
    return measure_copy(host, device, size, [&] { mapping.write(host, size); });
  });
  probe.sweep(series.as("gdrcopy_d2h", "DH"), probe.sizes(), [&](Bytes size) {
    return measure_copy(device, host, size, [&] { mapping.read(host, size); });
  });
}

}  // namespace
}  // namespace linkcast::probes

int main(int argc, char** argv) {
  using namespace linkcast::probes;
  return run_probe({.name = "gdrcopy",
                    .summary = "Times the CPU's access to GPU memory through GDRCopy.",
                    .ops = {"gdrcopy_h2d", "gdrcopy_d2h"},
                    .options = {"gpu"},
                    .max_size = 1_MiB},
                   argc, argv, measure_gdrcopy);
}
