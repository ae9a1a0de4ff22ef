#pragma once

#include "calibrate/fit/cases.hpp"

namespace linkcast {

enum class Ailment {
  none,
  host_reduction,
  gdr_off,
  shared_gpu,
  wrong_nic,
  narrow_pcie,
  no_peer_access,
  missing_rail
};
inline constexpr auto ailments =
    vocabulary<Ailment>("fault", "none", "reduction on the host", "GDR off", "ranks sharing a GPU",
                        "the wrong NIC", "a narrow PCIe link", "no peer access", "a missing rail");

/// How to see on the machine whether it has this fault.
std::string_view how_to_check(Ailment fault);

/// The times that one form of a fault would give.
struct Symptom {
  Ailment fault;
  std::string detail;
  std::vector<Prediction> times;  ///< For each row.
};

/// Simulates the rows on the healthy platform, which comes first, and then with each form of each
/// fault that the platform and the job can have.
std::vector<Symptom> symptoms_of(const Platform& platform, std::span<const Measurement> rows,
                                 const Simulation& how);

}  // namespace linkcast
