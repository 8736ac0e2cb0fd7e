package play

import (
	"context"

	"parlor/internal/chat"
)

// Worker is a schedule that has work to do in Discord other than posting, such as moving a role.
type Worker interface {
	Document
	// Work does the job. It is run again after an error or a crash, so doing it twice must do no harm.
	// The jobs of one document run one at a time, in the order in which they were queued, even with several processes.
	Work(Job) error
}

// Job is what a Worker works with.
type Job struct {
	// Subject is the value that was given to QueueJob.
	Subject string
	// Send makes one request to Discord.
	Send func(chat.Notice) (id string, err error)
	// Update runs a function as an action is run, in the document's place, and commits what it stages.
	Update func(func(*Call) error) error
}

// QueueJob stages a job for a document. It goes through the outbox like a notice, but holds up none of the document's posts.
func (c *Call) QueueJob(about Worker, subject string) {
	c.notices = append(c.notices, stagedNotice{kind: jobNotice, about: about, subject: subject})
}

func (core *Core) runJob(ctx context.Context, body noticeBody, post chat.Poster) error {
	doc, err := core.reload(ctx, body.About.Kind, body.About.ID)
	if doc == nil {
		return err
	}
	sendCtx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	return doc.(Worker).Work(Job{
		Subject: body.Subject,
		Send:    func(notice chat.Notice) (string, error) { return post(sendCtx, notice) },
		Update: func(change func(*Call) error) error {
			return core.update(ctx, func(c *Call) error {
				c.Place = doc.header().Place
				return change(c)
			})
		},
	})
}
