#pragma once

#include "model/units.hpp"

#include <sys/types.h>

#include <filesystem>
#include <string>

namespace linkcast {

/// The memory that this process and its workers may hold together: what LINKCAST_MEMORY says, or
/// four fifths of `available_memory()` at the first call.
Bytes memory_ceiling();

void set_memory_ceiling(Bytes bytes);

/// Lowers the usual ceiling for a process that is one of `processes` on its machine.
void share_memory_among(int processes);

/// What the machine has free, or the least limit of this process's control groups if that is less.
/// `root` holds proc/ and sys/.
Bytes available_memory(const std::filesystem::path& root = "/");

/// What this process holds. A signal handler may call it.
Bytes resident_memory();

/// What a process holds, counting in full the pages that it shares.
Bytes resident_memory(pid_t process);

/// The same, with only its part of each shared page. It takes milliseconds for each gigabyte.
Bytes proportional_memory(pid_t process);

/// Tells the user that `subject` reached the ceiling, and what to do.
std::string past_the_ceiling(std::string_view subject);

/// The same for an allocation that the system refused.
std::string out_of_memory(std::string_view subject);

}  // namespace linkcast
