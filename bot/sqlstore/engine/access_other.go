//go:build !linux && !darwin

package engine

import (
	"io/fs"
	"os"
)

// CheckAccess says why SQLite could not write a database, as far as the file's mode tells.
func CheckAccess(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode()&0o200 == 0 {
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrPermission}
	}
	return nil
}

// checkRoom leaves it to a write to find that the disk is full.
func checkRoom(string) error { return nil }
