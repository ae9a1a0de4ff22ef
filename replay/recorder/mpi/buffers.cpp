#include "replay/recorder/mpi/buffers.hpp"

#include "replay/recorder/mpi/log.hpp"

#include <dlfcn.h>
#include <link.h>

namespace linkcast::recorder {
namespace {

/// The few functions and numbers of cuda.h that are needed.
struct Driver {
  static constexpr int memory_type = 2, is_managed = 8, device_ordinal = 9;
  static constexpr unsigned device_memory = 2;

  int (*get_attributes)(unsigned count, const int* names, void** values, std::uintptr_t pointer);
  int (*get_device)(int* device, int ordinal);
  int (*get_pci_address)(char* text, int length, int device);
};

std::uint64_t libraries_loaded() {
  std::uint64_t count = 0;
  dl_iterate_phdr(
      [](dl_phdr_info* object, std::size_t, void* result) {
        *static_cast<std::uint64_t*>(result) = object->dlpi_adds;
        return 1;
      },
      &count);
  return count;
}

/// Applications load the driver late, and looking for it is slow; so look after each new library.
const Driver* loaded_driver() {
  thread_local Driver driver{};
  thread_local std::uint64_t looked_at = 0;
  if (driver.get_attributes != nullptr) return &driver;
  const std::uint64_t loaded = libraries_loaded();
  if (loaded == looked_at) return nullptr;
  looked_at = loaded;
  void* library = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD);
  const auto find = [&]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(dlsym(library, name));
    return function != nullptr;
  };
  const bool found = library != nullptr && find(driver.get_device, "cuDeviceGet") &&
                     find(driver.get_pci_address, "cuDeviceGetPCIBusId") &&
                     find(driver.get_attributes, "cuPointerGetAttributes");
  return found ? &driver : nullptr;
}

/// Launchers often show each rank its own GPU as number 0, so only the address tells them apart.
void introduce(const Driver& driver, int gpu) {
  thread_local std::array<bool, 256> introduced{};
  if (gpu < 0 || gpu >= std::ssize(introduced) || introduced[gpu]) return;
  introduced[gpu] = true;
  PciAddress address{};
  int device = 0;
  if (driver.get_device(&device, gpu) == 0)
    driver.get_pci_address(address.data(), address.size() - 1, device);
  Log::own().add({.kind = Record::Kind::gpu, .count = static_cast<std::uint32_t>(gpu)});
  Log::own().append(address);
}

}  // namespace

std::uint64_t size_of(MPI_Count count, MPI_Datatype type) {
  MPI_Count size = 0;
  if (count > 0 && type != MPI_DATATYPE_NULL) PMPI_Type_size_x(type, &size);
  return count * size;
}

Place place_of(const void* buffer, MPI_Count count, MPI_Datatype type) {
  if (buffer == MPI_IN_PLACE || type == MPI_DATATYPE_NULL) return {};
  MPI_Count size = 0, lower = 0, extent = 0, first = 0, span = 0;
  PMPI_Type_size_x(type, &size);
  PMPI_Type_get_extent_x(type, &lower, &extent);
  PMPI_Type_get_true_extent_x(type, &first, &span);
  Place place{Memory::host, count > 0 && (span != size || (count > 1 && extent != size))};

  const Driver* driver = loaded_driver();
  if (driver == nullptr) return place;
  unsigned kind = 0;
  unsigned managed = 0;
  int gpu = -1;
  const int names[] = {Driver::memory_type, Driver::is_managed, Driver::device_ordinal};
  void* values[] = {&kind, &managed, &gpu};
  const std::uintptr_t pointer = reinterpret_cast<std::uintptr_t>(buffer) + first;
  if (driver->get_attributes(std::size(names), names, values, pointer) != 0 ||
      (managed == 0 && kind != Driver::device_memory))
    return place;
  introduce(*driver, gpu);
  place.memory = managed != 0 ? Memory::managed : Memory::device;
  place.gpu = static_cast<std::int16_t>(gpu);
  return place;
}

}  // namespace linkcast::recorder
