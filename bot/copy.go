package bot

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"parlor/bot/sqlstore/upkeep"
)

// Backup copies the bot's SQLite database to a new file.
func (b *Bot) Backup(ctx context.Context, file string) error {
	if err := upkeep.Backup(ctx, cmp.Or(string(b.settings.Database), defaultDatabase), file); err != nil {
		return fmt.Errorf("cannot back up DATABASE_URL: %w", err)
	}
	b.log.Info("backed up", "file", file)
	return nil
}

// StreamBackup writes a copy of the bot's SQLite database. It gets one out of a container.
func (b *Bot) StreamBackup(ctx context.Context, out *os.File) error {
	if info, err := out.Stat(); err == nil && info.Mode().IsRegular() {
		_ = out.Chmod(0o600) // the shell made it, perhaps for another user
	}
	if err := upkeep.Stream(ctx, cmp.Or(string(b.settings.Database), defaultDatabase), out); err != nil {
		return fmt.Errorf("cannot back up DATABASE_URL: %w", err)
	}
	return nil
}

// Transfer copies all that the bot's database holds into an empty one, and prints the counts.
func (b *Bot) Transfer(ctx context.Context, to string, out io.Writer) error {
	announce := b.announceIfNew(to)
	counts, err := upkeep.Transfer(ctx, cmp.Or(string(b.settings.Database), defaultDatabase), to)
	if err != nil {
		return fmt.Errorf("cannot transfer DATABASE_URL: %w", err)
	}
	announce()
	var table string
	for _, count := range counts {
		table += fmt.Sprintf("%9d %s\n", count.Rows, count.Table)
	}
	_, err = fmt.Fprintf(out, "%s%9d rows copied in all\n\nSet DATABASE_URL to the new database and start the bot. The old one is unchanged.\n",
		table, total(counts))
	return err
}

func total(counts []upkeep.Count) (rows int64) {
	for _, count := range counts {
		rows += count.Rows
	}
	return rows
}
