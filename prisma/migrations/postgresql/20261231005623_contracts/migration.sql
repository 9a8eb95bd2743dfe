-- AlterTable
ALTER TABLE "Hunt" ADD COLUMN     "bounty" INTEGER,
ADD COLUMN     "caseId" TEXT,
ADD COLUMN     "events" TEXT,
ADD COLUMN     "twist" TEXT;

-- CreateTable
CREATE TABLE "Nemesis" (
    "guildId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "siteId" TEXT NOT NULL,
    "ghostId" TEXT NOT NULL,
    "crews" INTEGER NOT NULL,
    "sentAt" TIMESTAMP(3),

    CONSTRAINT "Nemesis_pkey" PRIMARY KEY ("guildId")
);
