//go:build linux || darwin

package engine

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// CheckAccess says why SQLite could not write a database and the files beside it.
// It opens none of them, since closing one would drop this process's locks on it.
func CheckAccess(path string) error {
	const write = 2
	path = resolved(path)
	for _, name := range []string{filepath.Dir(path), path, path + "-wal", path + "-shm"} {
		if err := syscall.Access(name, write); err != nil && !errors.Is(err, os.ErrNotExist) {
			return &fs.PathError{Op: "write", Path: name, Err: err}
		}
	}
	return checkRoom(path)
}

// checkRoom fails if a file's disk is full. Root may also use the blocks that are held in reserve.
func checkRoom(path string) error {
	var disk syscall.Statfs_t
	if syscall.Statfs(filepath.Dir(path), &disk) == nil && disk.Blocks > 0 && disk.Bavail == 0 && (disk.Bfree == 0 || os.Geteuid() != 0) {
		return &fs.PathError{Op: "write", Path: path, Err: syscall.ENOSPC}
	}
	return nil
}
