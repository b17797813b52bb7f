CREATE TABLE `cached_mistakes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`review_id` integer NOT NULL,
	`move` integer NOT NULL,
	`kind` text NOT NULL,
	`is_puzzle` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`review_id`) REFERENCES `cached_reviews`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `cached_mistakes_by_review` ON `cached_mistakes` (`review_id`);--> statement-breakpoint
CREATE TABLE `cached_reviews` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`played_deal_id` integer NOT NULL,
	`seat` integer NOT NULL,
	`record` text NOT NULL,
	`lost` real NOT NULL,
	FOREIGN KEY (`played_deal_id`) REFERENCES `played_deals`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `cached_reviews_by_seat` ON `cached_reviews` (`played_deal_id`,`seat`);