package command

import "slovoboy/bot/chat"

// press plays a tap on a button, and sees to it that the tap is answered.
func (r *request) press(data string) error {
	action, valid := chat.ParseAction(data)
	var err error
	switch handle := handlerOf(action); {
	case !valid || handle == nil:
		r.toast = r.view().Plain("press.unknown")
	case action.Owner != 0 && action.Owner != r.User:
		r.toast = r.view().Plain("press.foreign")
	default:
		err = r.refused(handle(r, action))
	}
	if !r.jobAnswers {
		r.Answer(chat.Answer{Query: r.Query, Text: r.toast})
	}
	return err
}

// show turns the owner's screen to another. A button with no owner is on a
// message that all share, so it opens a new screen for the presser.
func (r *request) show(action chat.Action) error {
	owner, err := r.ownerOf(r.asker())
	if err != nil {
		return err
	}
	post, err := r.screen(owner, action.Verb, action.Object)
	if err != nil {
		return err
	}
	if action.Owner == 0 {
		r.whisper(post)
	} else {
		r.redraw(post)
	}
	return nil
}
