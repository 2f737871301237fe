//go:build unix

package backup

import "golang.org/x/sys/unix"

func freeBytes(folder string) (int64, error) {
	var stat unix.Statfs_t
	err := unix.Statfs(folder, &stat)
	return int64(uint64(stat.Bavail) * uint64(stat.Bsize)), err //nolint:unconvert // the types differ by system
}
