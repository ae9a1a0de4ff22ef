# What the scripts share. Source it from the repository's root.

build_packages=(
  g++ cmake ninja-build pkg-config libboost-dev libcereal-dev libcli11-dev libcsv-dev libeigen3-dev
  libfmt-dev libhwloc-dev libjs-chart.js libotf2-trace-dev libprotozero-dev libpugixml-dev
  libsimdjson-dev libsimgrid-dev libyaml-cpp-dev nlohmann-json3-dev zlib1g-dev
)
test_packages=(
  libgtest-dev libgmock-dev libibverbs-dev libopenmpi-dev openmpi-bin python3 time
  gfortran libmpich-dev mpich otf2-tools fish zsh python3-jsonschema python3-yaml
)
plot_packages=(
  chromium fonts-dejavu-core python3-ipykernel python3-matplotlib python3-nbclient python3-pandas
)

# Installs those of the named Debian or Ubuntu packages that are missing.
install_packages() (
  exec 9<scripts/common.sh && flock 9 # Scripts that run side by side take turns.
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here, so install the equivalents of these yourself: $*" >&2
    return
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with apt-get: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
)

# Whether the named packages are installed, or could be.
have_packages() {
  command -v apt-get >/dev/null && install_packages "$@" >&2
}

llvm=22
build_folder=build

# build TARGET [CMAKE_OPTION...]: builds into $build_folder.
build() {
  local generator=()
  [[ -f $build_folder/CMakeCache.txt ]] || generator=(-G Ninja)
  cmake -B "$build_folder" "${generator[@]}" --log-level=WARNING "${@:2}"
  cmake --build "$build_folder" --target "$1" --parallel "$(nproc)"
}

# run_tests SECONDS [CTEST_OPTION...]: with that time limit for each.
run_tests() {
  ctest --test-dir "$build_folder" --parallel "$(nproc)" --timeout "$1" --output-on-failure "${@:2}"
}
