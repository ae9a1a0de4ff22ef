#pragma once

#include "platforms/import/found_fabric.hpp"
#include "platforms/import/found_node.hpp"
#include "platforms/import/paste.hpp"

namespace linkcast {

// A format has a test that recognises it and a reader. import.cpp lists them.

bool is_topo_matrix(const Paste& paste);
/// The output of `nvidia-smi topo -m`.
FoundNode read_topo_matrix(const Paste& paste);

bool is_nccl_xml(const Paste& paste);
/// What NCCL and RCCL write to NCCL_TOPO_DUMP_FILE and read from NCCL_TOPO_FILE.
FoundNode read_nccl_xml(const Paste& paste);

bool is_hwloc_xml(const Paste& paste);
/// The output of `lstopo FILE.xml`.
FoundNode read_hwloc_xml(const Paste& paste);

bool is_slurm_topology(const Paste& paste);
/// Slurm's topology.conf, for its tree or its block plug-in.
FoundFabric read_slurm_topology(const Paste& paste);

bool is_ibnetdiscover(const Paste& paste);
/// The output of `ibnetdiscover`, with or without -p.
FoundFabric read_ibnetdiscover(const Paste& paste);

/// This machine as libhwloc sees it.
FoundNode survey_with_hwloc();
/// This machine: as nvidia-smi sees it where that runs, and otherwise as libhwloc does.
FoundNode survey_this_machine();

}  // namespace linkcast
