package command

import (
	"slovoboy/bot/chat"
	"slovoboy/storage"
)

// World is the first release's name for [UnitOfWork].
//
// Deprecated: Use [UnitOfWork].
type World = UnitOfWork

// Aftermath is the first release's name for [AfterCommit].
//
// Deprecated: Use [AfterCommit].
type Aftermath = AfterCommit

// Errand is the first release's name for [JobPayload].
//
// Deprecated: Use [JobPayload].
type Errand = JobPayload

// ErrandOf is the first release's name for [PayloadOf].
//
// Deprecated: Use [PayloadOf].
func ErrandOf(job storage.Job) (JobPayload, error) { return PayloadOf(job) }

// Seal is the first release's name for [EncodePost].
//
// Deprecated: Use [EncodePost].
func Seal(post chat.Post) string { return EncodePost(post) }
