portrait-picture = File photo of the { $name }. { $shows }
