commendation-guardian-angel = Guardian Angel
    .how = Take the desk, turn a stalk aside, and win.
