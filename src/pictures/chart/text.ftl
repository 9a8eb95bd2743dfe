chart-empty = Nothing yet
chart-day = { $day } { $month }
    .months = Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec
chart-alt = Chart: { $title }. { $figures }
    .days = Each { $step ->
        [month] month
        [week] week
       *[day] day
      } from { $from } to { $to }.
    .outline = { $label }: highest { $peak } on { $day }, latest { $latest }.
