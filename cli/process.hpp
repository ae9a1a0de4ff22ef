#pragma once

namespace linkcast::cli {

/// Makes the process end with a message, and not take the machine with it or crash, when it reaches
/// the memory ceiling, a limit on file sizes or a standard stream that is closed.
void guard_process();

}  // namespace linkcast::cli
