# shellcheck shell=bash disable=SC2154
# Takes libraries from Debian for a cross-build. The caller sets $prefix, which has a folder `licenses`, and $work.

# Apt gets lists of its own, so that the system's settings stay as they are. $release names another Debian than this.
download() {
    local apt=(-qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
    local own
    # shellcheck disable=SC1091
    own=$(. /etc/os-release && echo "$VERSION_CODENAME")
    if [[ ${listed:-} != "${release:-$own}" ]]; then
        listed=${release:-$own}
        mkdir -p "$work/lists/partial"
        # shellcheck disable=SC2016
        apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' |
            sed -n "s/ $own main\$/ $listed main/p" | sort -u >"$work/sources.list"
        apt-get "${apt[@]}" update
    fi
    apt-get "${apt[@]}" source --download-only --only-source "$@"
}

# Each of these three fills the folder `source`, and keeps the licence.
unpack_patched() {
    download "$1"
    dpkg-source --extract --no-check ./*.dsc source
    cp source/debian/copyright "$prefix/licenses/$1.txt"
}

# For a package of which some mirrors serve only the authors' own archive.
unpack_upstream() {
    download --tar-only "$1"
    mkdir source
    tar --extract --file ./*.orig.tar.* --directory source --strip-components 1
    find source -maxdepth 1 \( -name COPYING -o -name LICENSE.txt \) -exec cat {} + | grep '' >"$prefix/licenses/$1.txt"
}

# Headers are the same on every system, so those of the installed package are taken.
unpack_headers() {
    dpkg-query --listfiles "$1" | grep -E '^/usr/(include|share/cmake|lib/cmake)/' | sed 's|^/usr/||' |
        tar --create --directory /usr --no-recursion --files-from - | tar --extract --directory "$prefix"
    cp "/usr/share/doc/$1/copyright" "$prefix/licenses/${1%-dev}.txt"
    mkdir source
}
