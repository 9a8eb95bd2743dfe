-- The ids of existing results are filled in by src/archive/names.ts, since they depend on each server's packs.
ALTER TABLE "Hunt" ADD COLUMN "siteId" TEXT,
ADD COLUMN "ghostId" TEXT,
ADD COLUMN "namedId" TEXT,
ADD COLUMN "truthId" TEXT;

ALTER TABLE "Evidence" ADD COLUMN "details" TEXT;
UPDATE "Evidence"
SET "details" = json_strip_nulls(json_build_object('question', "question", 'category', "category", 'celsius', "celsius"))::text;
ALTER TABLE "Evidence" ALTER COLUMN "details" SET NOT NULL,
DROP COLUMN "question",
DROP COLUMN "category",
DROP COLUMN "celsius";
