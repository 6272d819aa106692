#!/bin/sh
# Makes the blank, silent clips that static/js/lib/keep-awake.js plays. Needs ffmpeg.
set -eu
cd "$(dirname "$0")/../static/media"
clip() {
    ffmpeg -loglevel error -y -f lavfi -i color=0x0b2a26:size=32x32:rate=1 \
        -f lavfi -i anullsrc=sample_rate=8000:channel_layout=mono \
        -t 4 -pix_fmt yuv420p -map_metadata -1 -fflags +bitexact -flags +bitexact "$@"
}
clip -c:v libvpx -c:a libopus -b:a 6k -frame_duration 120 awake.webm
clip -c:v libx264 -profile:v baseline -bsf:v filter_units=remove_types=6 -c:a aac \
    -movflags +faststart awake.mp4
