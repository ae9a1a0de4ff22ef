#pragma once

#include <array>
#include <cstring>
#include <string>
#include <utility>

namespace linkcast::probes {

/// `NAME@MAJOR.MINOR` from the text of MPI_Get_library_version, or `mpi` for an unknown library.
/// `over_ucx` says that Open MPI sends its messages through UCX.
inline std::string stack_name(const std::string& library_version, bool over_ucx) {
  // Libraries derived from MPICH mention it too, so it comes last.
  const std::array<std::pair<const char*, const char*>, 6> names{{
      {"Open MPI", over_ucx ? "openmpi-ucx" : "openmpi"},
      {"MVAPICH2-GDR", "mvapich2-gdr"},
      {"MVAPICH2", "mvapich2"},
      {"MVAPICH", "mvapich"},
      {"CRAY MPICH", "cray-mpich"},
      {"MPICH", "mpich"},
  }};
  constexpr const char* kDigits = "0123456789";
  for (const auto& [marker, name] : names) {
    const std::size_t at = library_version.find(marker);
    if (at == std::string::npos) continue;
    const std::size_t major = library_version.find_first_of(kDigits, at + std::strlen(marker));
    const std::size_t dot = library_version.find('.', major);
    if (dot == std::string::npos) return name;
    const std::size_t end = library_version.find_first_not_of(kDigits, dot + 1);
    return std::string(name) + '@' + library_version.substr(major, end - major);
  }
  return "mpi";
}

}  // namespace linkcast::probes
