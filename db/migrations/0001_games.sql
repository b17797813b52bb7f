CREATE TABLE `log_names` (
	`kind` text NOT NULL,
	`subject_id` integer NOT NULL,
	`name` text NOT NULL,
	PRIMARY KEY(`kind`, `subject_id`)
);
--> statement-breakpoint
CREATE TABLE `own_games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`shape` text NOT NULL,
	`retired` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE `people` ADD `joined_on` text;--> statement-breakpoint
ALTER TABLE `people` ADD `was_guest` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `sides` ADD `abandoned` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `honours` ADD `corrected` text;--> statement-breakpoint
ALTER TABLE `cached_matches` ADD `game` text;--> statement-breakpoint
CREATE INDEX `cached_matches_by_game` ON `cached_matches` (`game`,`date`);--> statement-breakpoint
ALTER TABLE `payments` ADD `person_id` integer REFERENCES people(id);--> statement-breakpoint
CREATE INDEX `payments_by_person` ON `payments` (`person_id`);--> statement-breakpoint
ALTER TABLE `stage_entrants` ADD `earned_seed` integer;--> statement-breakpoint
-- Format 1 did not keep who had been a guest. Its log and its closed seasons tell.
UPDATE people SET was_guest = 1
WHERE status = 'anonymous'
  AND id IN (
    SELECT subjects ->> 'person' FROM change_log
    WHERE key IN ('members.log.guest-added', 'members.log.enrolled') AND json_valid(subjects)
    GROUP BY 1 HAVING min(key) = 'members.log.guest-added')
  AND id NOT IN (SELECT person_id FROM frozen_rows);--> statement-breakpoint
UPDATE people SET joined_on = (
  SELECT date(max(min(last_date, closed_on)), '+1 day')
  FROM entrant_people JOIN entrants ON entrants.id = entrant_id
  JOIN season_weights USING (tournament_id) JOIN seasons ON seasons.id = season_id
  WHERE person_id = people.id AND weight > 0 AND closed_on IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM frozen_rows JOIN seasons AS counted ON counted.id = frozen_rows.season_id
    WHERE frozen_rows.person_id = people.id
      AND counted.first_date <= min(seasons.last_date, seasons.closed_on)))
WHERE status = 'anonymous' AND NOT was_guest OR status IN ('member', 'retired') AND id IN (
  SELECT subjects ->> 'person' FROM change_log
  WHERE key IN ('members.log.guest-added', 'members.log.enrolled') AND json_valid(subjects));--> statement-breakpoint
